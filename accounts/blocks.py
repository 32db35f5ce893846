from collections.abc import Collection
from typing import Any

from django.db.models import Q, QuerySet

from accounts.models import Block

MOST_PER_USER = 500


def between(user_id: int, others: QuerySet[Any, Any] | Collection[int]) -> bool:
    """Has this user blocked any of them, or any of them this user?"""
    either_way = Q(blocker=user_id, blocked__in=others) | Q(blocked=user_id, blocker__in=others)
    return Block.objects.filter(either_way).exists()


def among(user_ids: Collection[int]) -> set[frozenset[int]]:
    blocks = Block.objects.filter(blocker__in=user_ids, blocked__in=user_ids)
    return {frozenset(pair) for pair in blocks.values_list("blocker", "blocked")}


def left_out(user_ids: Collection[int]) -> set[int]:
    """Who gives way, so that the rest can play together. The earlier of two blocks decides."""
    blocks = Block.objects.filter(blocker__in=user_ids, blocked__in=user_ids).order_by("pk")
    out: set[int] = set()
    for blocker, blocked in blocks.values_list("blocker", "blocked"):
        if blocker not in out:
            out.add(blocked)
    return out
