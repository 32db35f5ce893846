from django.urls import path

from matches.api import players, records, reviews

urlpatterns = [
    path("me/", players.Me.as_view()),
    path("users/<username>/", players.Profile.as_view()),
    path("users/<username>/coins/", players.Ledger.as_view()),
    path("leaderboard/", players.Leaderboard.as_view()),
    path("matches/", records.MatchList.as_view()),
    path("matches/export/", records.MatchExport.as_view()),
    path("matches/<slug:id>/", records.MatchDetail.as_view()),
    path("matches/<slug:id>/replay/", records.MatchReplay.as_view()),
    path("matches/<slug:id>/log/", records.MatchLog.as_view()),
    path("matches/<slug:id>/review/", reviews.Review.as_view()),
]
