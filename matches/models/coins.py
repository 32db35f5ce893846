"""Play coins. Only matches/coins.py writes these."""

from datetime import datetime
from typing import Annotated, TypedDict

from django.conf import settings
from django.db import models

from matches.models.records import Match


class Purse(models.Model):
    """The sum of a user's ledger rows. It is opened with their first hand."""

    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.PROTECT, primary_key=True, related_name="+"
    )
    balance = models.PositiveBigIntegerField(default=0)
    topped_up_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return f"{self.balance} coins"


class LedgerRow(models.Model):
    """Rows are only ever added, and those of one transaction sum to zero."""

    class Kind(models.TextChoices):
        START = "start"
        TOP_UP = "top_up"
        MATCH = "match"
        VOID = "void"

    # No user, and no balance, for the house: every hand would wait for a row that held its total.
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+", db_index=False
    )
    balance = models.PositiveBigIntegerField(null=True)
    amount = models.BigIntegerField()
    kind = models.CharField(max_length=6, choices=Kind)
    match = models.ForeignKey(Match, models.PROTECT, null=True, related_name="+")
    at = models.DateTimeField()

    class Meta:
        indexes = [models.Index(fields=["user", "id"], name="ledger_of_a_user")]

    def __str__(self) -> str:
        return f"{self.amount:+} ({self.kind})"

    def describe(self) -> "LedgerRowShape":
        assert self.balance is not None  # nobody is shown the house's rows
        return {
            "time": self.at,
            "kind": self.kind,
            "amount": self.amount,
            "balance": self.balance,
            "match": self.match.public_id if self.match else None,
        }


class LedgerRowShape(TypedDict):
    time: datetime
    kind: Annotated[str, LedgerRow.Kind.values]
    amount: int
    balance: Annotated[int, "After this row."]
    match: str | None
