from django.contrib import admin
from django.urls import include, path, re_path

from battlecards import health, metrics
from battlecards.api import schema
from battlecards.api.errors import unknown_route

admin.site.site_header = admin.site.site_title = "Battlecards admin"

urlpatterns = [
    path("healthz", health.healthz),
    path("metrics", metrics.metrics),
    path("admin/", admin.site.urls),
    path("api/v1/", include("accounts.urls")),
    path("api/v1/", include("matches.urls")),
    path("api/v1/schema/", schema.Schema.as_view()),
    path("api/v1/docs/", schema.docs),
    re_path(r"^api/", unknown_route),
    path("", include("battlecards.pages")),
]
