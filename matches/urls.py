from django.urls import path

from matches import views

urlpatterns = [
    path("me/", views.Me.as_view()),
    path("users/<username>/", views.Profile.as_view()),
    path("leaderboard/", views.Leaderboard.as_view()),
    path("matches/", views.MatchList.as_view()),
    path("matches/<slug:public_id>/", views.MatchDetail.as_view()),
]
