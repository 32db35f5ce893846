from django.contrib import admin
from django.urls import include, path, re_path

from battlecards import metrics
from battlecards.api import account, friends, schema, waiting
from battlecards.api.errors import unknown_route
from battlecards.moderation.reports import Reports

urlpatterns = [
    path("metrics", metrics.metrics),
    path("admin/", admin.site.urls),
    path("api/v1/", include("accounts.urls")),
    path("api/v1/", include("matches.urls")),
    path("api/v1/", include("decks.urls")),
    path("api/v1/", include("tournaments.urls")),
    path("api/v1/me/data/", account.MyData.as_view()),
    path("api/v1/me/delete/", account.DeleteAccount.as_view()),
    path("api/v1/me/waiting/", waiting.Waiting.as_view()),
    path("api/v1/friends/", friends.FriendList.as_view()),
    path("api/v1/reports/", Reports.as_view()),
    path("api/v1/schema/", schema.Schema.as_view()),
    path("api/v1/docs/", schema.docs),
    re_path(r"^api/", unknown_route),
    path("", include("battlecards.web.pages")),
]
handler500 = "battlecards.web.pages.server_error"
