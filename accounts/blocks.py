from collections.abc import Collection
from typing import Any

from django.db.models import Q, QuerySet

from accounts.models import Block

MOST_PER_USER = 500


def has_blocked(blocker_id: int, blocked_id: int) -> bool:
    return Block.objects.filter(blocker=blocker_id, blocked=blocked_id).exists()


def between(user_id: int, others: QuerySet[Any, Any] | Collection[int]) -> bool:
    """Has this user blocked any of them, or any of them this user?"""
    either_way = Q(blocker=user_id, blocked__in=others) | Q(blocked=user_id, blocker__in=others)
    return Block.objects.filter(either_way).exists()


def among(user_ids: Collection[int]) -> set[frozenset[int]]:
    return set(map(frozenset, in_order(user_ids)))


def in_order(users: QuerySet[Any, Any] | Collection[int]) -> list[tuple[int, int]]:
    """`(blocker, blocked)` for each block among these users, the oldest first."""
    blocks = Block.objects.filter(blocker__in=users, blocked__in=users).order_by("pk")
    return list(blocks.values_list("blocker", "blocked"))
