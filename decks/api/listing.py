"""Lists of sets, and the choice to be in them."""

from typing import Any

from django.db.models import Case, Exists, OuterRef, Q, QuerySet, When
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.pagination import LimitOffsetPagination
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.shapes import schema_of
from accounts.models import SiteSettings, User
from accounts.refusals import Refusal
from decks import authors, gallery
from decks.api import summaries
from decks.api.access import reader_of
from decks.models import MOST_NAME_LENGTH, SetVersion, StoredSet
from matches.api.filters import AnyCaseChoice, read_query
from matches.options import CORE_SET


class GalleryPages(LimitOffsetPagination):
    limit_query_param, default_limit, max_limit = "page_size", 20, 50


class WholeSetPages(LimitOffsetPagination):
    limit_query_param, default_limit, max_limit = "page_size", 10, 10


class PageQuery(serializers.Serializer[Any]):
    offset = serializers.IntegerField(required=False, min_value=0, help_text="How many to skip.")
    page_size = serializers.IntegerField(required=False, min_value=1)


class GalleryQuery(PageQuery):
    order = AnyCaseChoice(list(gallery.ORDERS), default="played")
    search = serializers.CharField(
        max_length=MOST_NAME_LENGTH, default="", help_text="In a set's name or its author's."
    )


class Listing(serializers.Serializer[Any]):
    listed = serializers.BooleanField(help_text="Whether the set is in the gallery.")


class Gallery(APIView):
    @extend_schema(parameters=[GalleryQuery], responses=schema_of(summaries.GalleryShape))
    def get(self, request: Request) -> Response:
        if not authors.workshop_is_open(SiteSettings.current()):
            raise Refusal("workshop_off")
        query, pages = read_query(GalleryQuery, request), GalleryPages()
        found = gallery.search(reader_of(request), query["search"], query["order"])
        page = pages.paginate_queryset(found.select_related("owner"), request) or []
        return pages.get_paginated_response([summaries.gallery_entry(each) for each in page])


def on_offer(reader: User | None) -> QuerySet[StoredSet]:
    """The core set, the site's other sets, the reader's own, and then the gallery's."""
    kinds = [Q(pk=CORE_SET), Q(owner=None)]
    if authors.workshop_is_open(SiteSettings.current()):
        kinds += [Q(owner=reader), Q(pk__in=gallery.shown(reader))]
    place = Case(*(When(kind, then=rank) for rank, kind in enumerate(kinds)))
    published = Exists(SetVersion.objects.filter(set=OuterRef("pk")))
    found = StoredSet.objects.filter(published, state=StoredSet.State.ACTIVE).alias(place=place)
    return found.filter(place__isnull=False).order_by("place", "-plays", "name", "pk")
