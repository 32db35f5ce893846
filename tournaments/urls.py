from django.urls import path

from tournaments import organising
from tournaments.api import organiser, standings, tournaments

urlpatterns = [
    path("me/tournaments/", tournaments.OwnTournaments.as_view()),
    path("tournaments/", tournaments.TournamentList.as_view()),
    path("tournaments/<tournament_id>/", tournaments.TournamentDetail.as_view()),
    path("tournaments/<tournament_id>/standings/", standings.Standings.as_view()),
    path("tournaments/<tournament_id>/entry/", tournaments.OwnEntry.as_view()),
    path("tournaments/<tournament_id>/start/", organiser.Command.as_view(act=organising.start)),
    path("tournaments/<tournament_id>/pause/", organiser.Command.as_view(act=organising.pause)),
    path("tournaments/<tournament_id>/resume/", organiser.Command.as_view(act=organising.resume)),
    path("tournaments/<tournament_id>/cancel/", organiser.Command.as_view(act=organising.cancel)),
    path("tournaments/<tournament_id>/bots/", organiser.Bots.as_view()),
    path("tournaments/<tournament_id>/entrants/<int:entrant>/", organiser.Entrants.as_view()),
    path("tournaments/<tournament_id>/corrections/", organiser.Corrections.as_view()),
]
