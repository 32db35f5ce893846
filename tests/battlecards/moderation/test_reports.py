from accounts.models import Report, Sanction
from rooms.models import Line
from tests.support.client import PASSWORD, start_match


def test_a_report_keeps_its_evidence_when_room_and_account_are_gone(site, mod):
    troll, victim = site.player("Troll"), site.player()
    start_match(troll, victim)
    victim.call("say", text="good luck")
    troll.call("say", text="<script>rude</script>")
    line = victim.event("say", lambda said: said["username"] == "Troll")["id"]
    body = {"username": "troll", "reason": "abuse", "line": line, "match": victim.match["match"]}
    report = victim.api("POST", "reports/", body | {"text": "<i>see</i>"}).json()["id"]
    troll.api("POST", "me/delete/", {"password": PASSWORD})
    victim.event("player_left")
    victim.call("leave_room")

    assert "Troll: abuse" in mod.get("").text
    page = mod.get(f"accounts/report/{report}/change/").text
    for evidence in ("good luck", "&lt;script&gt;rude", "&lt;i&gt;see", victim.match["match"]):
        assert evidence in page
    assert "<script>rude" not in page


def test_a_bad_report_names_its_fault(site, pair):
    reporter, other = pair
    good = {"username": other.name, "reason": "name"}
    for field, value in [
        *(("reason", "boring"), ("username", reporter.name), ("match", "nothing")),
        *(("text", "x" * 1001), ("line", 1)),
    ]:
        assert list(reporter.api("POST", "reports/", good | {field: value}).json()["fields"]) == [
            field
        ]
    assert reporter.api("POST", "reports/", good | {"username": "nobody"}).status_code == 404
    assert [reporter.api("POST", "reports/", good).status_code for _ in range(11)] == [201] * 10 + [
        429
    ]


def test_one_step_closes_a_report_and_sanctions_once(site, mod, pair):
    reporter, other = pair
    body = {"username": other.name, "reason": "abuse"}
    first, second = (reporter.api("POST", "reports/", body).json()["id"] for _ in range(2))
    assert (
        "Give the player a reason" in mod.decide(f"accounts/report/{first}", "mute", reason="").text
    )
    mod.decide(f"accounts/report/{first}", "mute")
    assert "already dealt with" in mod.decide(f"accounts/report/{first}", "ban").text
    assert "Be kind." in mod.get(f"accounts/report/{second}/change/").text
    mod.decide(f"accounts/report/{second}", "dismiss", reason="")
    assert Sanction.objects.get().kind == "mute"
    assert not Report.objects.filter(closed_at=None).exists()


def test_a_hidden_line_goes_from_open_pages_and_from_history(site, mod, playing):
    playing[0].call("say", text="rude")
    line = Line.objects.get().pk
    mod.act("rooms/line", "hide", line)
    assert playing[1].event("line_hidden") == {"id": line}
    assert playing[1].call("recent_chat")["lines"] == []
