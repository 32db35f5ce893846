"""Finds every fault of a text, and the nearest text that would be understood."""

import re
import unicodedata
from dataclasses import dataclass
from typing import NamedTuple

from games.warbands.cards import CardType
from games.warbands.language.edits import Edit, edits_for
from games.warbands.language.errors import BadText, OutOfPlace, Span
from games.warbands.language.explaining import Finding, explain, explain_change
from games.warbands.language.parser import Stuck, is_unknown_word
from games.warbands.language.reader import read_printable
from games.warbands.language.vocabulary import MOST_TEXT, Vocabulary

MOST_FAULTS = 6  # of one text
_MOST_READINGS = 30


class Diagnosis(NamedTuple):
    findings: tuple[Finding, ...]
    suggestion: str | None  # the whole text, which has been read and understood
    effort: int  # how many characters were read


@dataclass
class _Change:
    fault: BadText
    typed: Span
    mended: Span


def diagnose(text: str, card_type: CardType, vocabulary: Vocabulary) -> Diagnosis:
    return _Mender(unicodedata.normalize("NFC", text), card_type, vocabulary).diagnosis()


class _Mender:
    """Gets past one fault after another: by an edit that helps, or by skipping the sentence."""

    def __init__(self, typed: str, card_type: CardType, vocabulary: Vocabulary) -> None:
        self.card_type, self.vocabulary = card_type, vocabulary
        self.typed = self.mended = typed
        self.text = typed  # the mended text, with spaces for the sentences that were skipped
        self.changes: list[_Change] = []
        self.unmended: list[tuple[int, Finding]] = []
        self.readings = 0

    def diagnosis(self) -> Diagnosis:
        fault = self._fault_in(self.text)
        while fault and len(self.changes) + len(self.unmended) < MOST_FAULTS:
            if best := self._best_edit(fault):
                self._apply(best[0], fault)
                fault = best[1]
            else:
                self._skip(fault)
                fault = self._fault_in(self.text)
        found = self.unmended + [(each.typed[0], self._finding(each)) for each in self.changes]
        findings = tuple(finding for _, finding in sorted(found, key=lambda pair: pair[0]))
        is_mended = self.changes and not fault and self.text == self.mended
        suggestion = self.mended if is_mended and len(self.mended) <= MOST_TEXT else None
        return Diagnosis(findings, suggestion, self.readings * len(self.typed))

    def _fault_in(self, text: str) -> BadText | None:
        self.readings += 1
        try:
            read_printable(text, self.card_type, self.vocabulary)
        except BadText as fault:
            return fault
        return None

    def _best_edit(self, fault: BadText) -> tuple[Edit, BadText | None] | None:
        """The edit that gets the reader furthest, and the fault that it then meets."""
        best, furthest = None, _progress(fault, self.text)
        for edit in edits_for(fault, self.text, self.vocabulary):
            if self.readings >= _MOST_READINGS:
                break
            text = edit.applied_to(self.text)
            after = self._fault_in(text)
            if after is None:
                return edit, None
            if _progress(after, text) <= furthest:
                continue
            edited = edit.start + len(edit.words)
            if isinstance(after, OutOfPlace) or after.sentence[0] >= edited:
                return edit, after
            is_new_fault = after.reached >= edited and is_unknown_word(after)
            if is_new_fault or (after.reached > edit.start and not edit.is_long_shot):
                best, furthest = (edit, after), _progress(after, text)
        return best

    def _apply(self, edit: Edit, fault: BadText) -> None:
        """An edit that overlaps earlier ones becomes one change with them."""
        before = [each for each in self.changes if each.mended[1] <= edit.start]
        after = [each for each in self.changes[len(before) :] if each.mended[0] >= edit.end]
        overlapped = self.changes[len(before) : len(self.changes) - len(after)]
        edges = [edit.start, edit.end, *(edge for each in overlapped for edge in each.mended)]
        start, end = min(edges), max(edges)
        growth = len(edit.words) - (edit.end - edit.start)
        if overlapped and isinstance(fault, Stuck):
            fault = overlapped[0].fault  # any other kind says more
        change = _Change(fault, self._as_typed((start, end)), (start, end + growth))
        for each in after:
            each.mended = each.mended[0] + growth, each.mended[1] + growth
        self.changes = [*before, change, *after]
        self.text, self.mended = edit.applied_to(self.text), edit.applied_to(self.mended)

    def _skip(self, fault: BadText) -> None:
        start, end = fault.sentence
        sentence = self._as_typed(fault.sentence)
        # It may only seem out of place because a sentence before it was skipped.
        if not isinstance(fault, OutOfPlace) or self.text[:start] == self.mended[:start]:
            span = self._as_typed(fault.span) if fault.span else sentence
            self.unmended.append(
                (span[0], explain(fault, self.card_type, self.typed, span, sentence[0]))
            )
        if listed := re.match(r"\w+,", self.text[fault.reached : end]):
            # "Flying," must not hide what is wrong with the keywords after it.
            is_keyword = self.text[start : fault.reached].strip()[-1:] in ("", ",")
            end = fault.reached + listed.end() if is_keyword and is_unknown_word(fault) else end
        self.text = self.text[:start] + " " * (end - start) + self.text[end:]

    def _as_typed(self, span: Span) -> Span:
        """Where these words of the mended text stand in the typed one."""
        start, end = span
        for change in self.changes:
            (first, last), shift = change.mended, change.typed[1] - change.mended[1]
            if first <= span[0]:
                start = change.typed[0] if span[0] < last else span[0] + shift
            if first < span[1]:
                end = change.typed[1] if span[1] <= last else span[1] + shift
        return start, end

    def _finding(self, change: _Change) -> Finding:
        typed, mended = self.typed[slice(*change.typed)], self.mended[slice(*change.mended)]
        return explain_change(change.fault, typed, mended)


def _progress(fault: BadText, text: str) -> tuple[bool, int]:
    """Counted from the text's end, which an edit leaves alone. Sense is checked after grammar."""
    return isinstance(fault, OutOfPlace), fault.reached - len(text)
