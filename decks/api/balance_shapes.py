"""What the balance report's routes answer."""

from datetime import datetime
from typing import Annotated, TypedDict

from django.db.models import Max

from accounts.models import User
from decks.balance import reports
from decks.models import BalanceReport, StoredSet
from games.warbands.balance.findings import Findings


class BalanceReportShape(TypedDict):
    set: str
    version: int
    state: Annotated[str, "`running`, `done` or `failed`."]
    created_at: datetime
    games: Annotated[int, "Played so far. A report that ran out of time is done with too few."]
    games_planned: int
    findings: Annotated[Findings | None, "Null at first. While it runs, they may still change."]


class MeasuredSetShape(TypedDict):
    id: str
    name: str


class BalanceShape(TypedDict):
    name: Annotated[str, "The set's."]
    latest_version: Annotated[int | None, "Null if the set is only a draft."]
    report: BalanceReportShape | None
    running_for: Annotated[MeasuredSetShape | None, "Your set whose report is running, if any."]


def balance(owner: User, stored: StoredSet, number: int | None = None) -> BalanceShape:
    """With the report on that version, or else on the latest version that has one."""
    found = reports.readable().filter(version__set=stored)
    report = (found if number is None else found.filter(version__number=number)).last()
    is_running = report and report.state == BalanceReport.State.RUNNING
    measured = stored if is_running else reports.running_for(owner)
    return {
        "name": stored.name,
        "latest_version": stored.versions.aggregate(latest=Max("number"))["latest"],
        "report": _report(report) if report else None,
        "running_for": {"id": measured.pk, "name": measured.name} if measured else None,
    }


def own_reports(owner: User) -> list[BalanceReportShape]:
    return [_report(report) for report in reports.readable().filter(owner=owner)]


def _report(report: BalanceReport) -> BalanceReportShape:
    return {
        "set": report.version.set_id,
        "version": report.version.number,
        "state": report.state,
        "created_at": report.created_at,
        "games": report.games,
        "games_planned": report.games_planned,
        "findings": report.findings,
    }
