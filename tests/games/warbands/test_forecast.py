from games.warbands.actions import Attack, EndTurn, PlayCard
from tests.games.warbands.bots.positions import GAME, laid_out, random_match


def change(id_, life, attack=None, gone=False, shield_lost=False):
    return {"id": id_, "life": life, "attack": attack, "gone": gone, "shield_lost": shield_lost}


def ids(position):
    state = position.state
    return [*(held.id for held in state.mover.hand), *(each.id for each in state.creatures)]


def board(position):
    """By id: the seat, life, attack and shield of each hero and creature."""
    found = {}
    for seat, player in enumerate(position.view(0)["players"]):
        found[seat] = seat, player["life"], None, False
        for item in player["field"]:
            found[item["id"]] = seat, item["life"], item["attack"], "shield" in item["keywords"]
    return found


def test_a_fight_shows_who_falls_and_whose_shield_is_lost():
    position = laid_out(field="Wolf Pup", enemies="Knight")
    wolf, _, knight = ids(position)
    assert GAME.forecast(position.sight(0), Attack(wolf, knight)) == {
        "changes": [change(wolf, 0, 3, gone=True), change(knight, 1, 2, shield_lost=True)],
        "certain": True,
    }


def test_an_aura_and_the_end_of_the_turn_are_foreseen():
    position = laid_out(hand="Captain", field="Wasp", energy=3)
    captain, wasp = ids(position)
    assert GAME.forecast(position.sight(0), PlayCard(captain))["changes"] == [change(wasp, 1, 1)]
    assert GAME.forecast(position.sight(0), EndTurn())["changes"] == [change(1, 28)]


def test_it_stops_where_chance_has_a_choice():
    def storm(enemies):
        position = laid_out(hand="Storm", enemies=enemies, energy=1)
        return GAME.forecast(position.sight(0), PlayCard(ids(position)[0]))

    assert storm("Ox") == {"changes": [change(1, 29)], "certain": False}
    assert storm("") == {"changes": [change(1, 26)], "certain": True}


def test_a_certain_forecast_is_what_then_happens():
    certainties = []
    for position in (each for seed in range(12) for each in random_match(seed)):
        sight, before = position.sight(position.turn), board(position)
        for action in sight.prompt[::3]:
            forecast = GAME.forecast(sight, action)
            after = position.after(position.turn, action)
            certainties.append(forecast["certain"])
            assert forecast["certain"] == (after.state.random_picks == position.state.random_picks)
            if not forecast["certain"]:
                continue
            foreseen, now = {each["id"]: each for each in forecast["changes"]}, board(after)
            for id_, (seat, life, attack, shield) in before.items():
                said = foreseen.get(id_, change(id_, life, attack))
                assert said["gone"] == (id_ not in now or now[id_][0] != seat)
                if not said["gone"]:
                    assert (said["life"], said["attack"]) == now[id_][1:3]
                    assert said["shield_lost"] == (shield and not now[id_][3])
    assert certainties.count(True) > 500
    assert certainties.count(False) > 20
