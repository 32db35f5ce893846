from rooms.models import Line
from tests.support.client import start_match


def texts(lines):
    return [line["text"] for line in lines]


def test_a_line_reaches_its_room_once_and_is_there_after_a_reload(site, playing):
    host, guest = playing
    outsider = site.player()
    host.call("say", text=" <script>'; --\0\n%s 👩‍🚀 ")
    site.run_jobs()
    for player in playing:
        said = [(line["username"], line["text"]) for line in player.heard("say")]
        assert said == [(host.name, "<script>'; --  %s 👩‍🚀")]
    assert outsider.heard("say") == []
    assert outsider.refused("say", text="hi") == (409, "not_in_room")
    assert site.connect(guest.sign_in).call("recent_chat")["lines"] == guest.heard("say")


def test_a_line_has_1_to_500_characters(playing):
    host, _ = playing
    for text in ("", " \n", "x" * 501, 7, None):
        assert host.refused("say", text=text) == (400, "bad_request")
    host.call("say", text="é" * 500)
    assert Line.objects.get().text == "é" * 500


def test_the_rate_limit_holds_across_tabs_and_passes(site, playing):
    tabs = [playing[0], site.connect(playing[0].sign_in), site.connect(playing[0].sign_in)]
    for n in range(12):
        tabs[n % 3].send("say", text="hurry")
    outcomes = [tabs[n % 3].outcome() for n in range(12)]
    assert sorted(outcomes) == ["ok"] * 10 + ["rate_limited"] * 2
    site.pass_time(11)
    assert tabs[0].call("say", text="sorry") == {}


def test_players_do_not_see_what_spectators_say_until_the_match_is_over(site, pair):
    code = start_match(*pair)
    host, fan, visitor = pair[0], site.player(), site.connect()
    for spectator in (fan, visitor):
        spectator.call("watch", code=code)
    fan.call("say", text="attack slot 3")
    host.call("say", text="good luck")
    site.run_jobs()
    assert texts(visitor.heard("say")) == ["attack slot 3", "good luck"]
    assert texts(host.call("recent_chat")["lines"]) == ["good luck"]
    assert "slot 3" not in "".join(host.received)
    assert visitor.refused("say", text="hi") == (401, "not_signed_in")
    host.call("give_up")
    assert texts(host.call("recent_chat")["lines"]) == ["attack slot 3", "good luck"]


def test_a_shout_reaches_the_hall_and_not_the_tables(site, playing):
    ada, visitor = site.player("Ada"), site.connect()
    ada.call("shout", text="anyone?")
    assert visitor.event("shout")["username"] == "Ada"
    site.run_jobs()
    assert playing[0].heard("shout") == []
    assert texts(playing[0].call("enter_hall")["lines"]) == ["anyone?"]


def test_chat_is_kept_thirty_days(site):
    site.player("Ada").call("shout", text="hello")
    site.pass_time(29 * 24 * 3600)
    assert Line.objects.exists()
    site.pass_time(2 * 24 * 3600)
    assert not Line.objects.exists()
