from accounts.models import Report, Sanction
from rooms.models import Line
from tests.support.client import start_match
from tests.support.moderation import Staff


def test_a_report_keeps_its_evidence_when_room_and_chat_are_gone(site, mod):
    troll, victim = site.player("Troll"), site.player()
    start_match(troll, victim)
    victim.call("say", text="good luck")
    troll.call("say", text="<script>rude</script>")
    line = victim.event("say", lambda said: said["username"] == "Troll")["id"]
    body = {"username": "troll", "reason": "abuse", "line": line, "match": victim.match["match"]}
    report = victim.api("POST", "reports/", body | {"text": "<i>see</i>"}).json()["id"]
    troll.call("give_up")
    for player in (troll, victim):
        player.call("leave_room")
    Line.objects.all().delete()

    assert "Troll: abuse" in mod.get("").text
    page = mod.get(f"accounts/report/{report}/change/").text
    for evidence in ("good luck", "&lt;script&gt;rude", "&lt;i&gt;see", victim.match["match"]):
        assert evidence in page
    assert "<script>rude" not in page
    kept = troll.api("GET", "me/data/").json()["chat"]
    assert [line["text"] for line in kept] == ["<script>rude</script>"]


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


def evidence(reporter, other, **about):
    answer = reporter.api("POST", "reports/", {"username": other.name, "reason": "abuse"} | about)
    if answer.status_code != 201:
        return answer.status_code
    return [quote.text for quote in Report.objects.get(pk=answer.json()["id"]).quotes.all()]


def test_evidence_is_what_the_reporter_saw_of_the_thing_reported(site):
    ana, ben, cy = site.player(), site.player("Ben"), site.player()
    code = ben.call("create_room", start="host")["code"]
    ana.call("join_room", code=code)
    ben.call("say", text="in the lobby")
    ben.call("start_game")
    match = ana.event("game_start")["match"]
    ana.call("say", text="good luck")
    ben.call("give_up")
    ben.call("say", text="cheat")
    ana.call("leave_room")
    cy.call("join_room", code=code)
    ben.call("say", text="same room, after she left")
    ben.call("close_room")
    start_match(ben, cy)
    ben.call("say", text="private")
    private = cy.event("say", lambda line: line["text"] == "private")["id"]

    seen = ["in the lobby", "good luck", "cheat"]
    assert evidence(ana, ben, match=match) == evidence(ana, ben) == seen
    assert evidence(ana, ben, line=private) == 400
    assert evidence(ana, ben, match=ben.match["match"]) == evidence(ana, ben, reason="name") == []
    ben.call("shout", text="in the hall")
    assert evidence(ana, ben, match=match) == seen
    assert evidence(ana, ben) == ["in the hall"]


def test_a_players_evidence_has_no_spectators_lines_until_they_may_read_them(site, playing):
    ana, ben = playing
    fan = site.player()
    fan.call("watch", code=ana.call("look")["room"]["code"])
    ben.call("say", text="hello")
    fan.call("say", text="aside")
    assert (evidence(ana, ben), evidence(ana, fan)) == (["hello"], [])
    ben.call("give_up")
    assert evidence(ana, fan) == ["hello", "aside"]


def test_reports_about_staff_are_for_the_owner(site, mod):
    owner, colleague, reporter = Staff("Boss", owner=True), Staff("Other"), site.player("Witness")
    body = {"username": "Mod", "reason": "abuse", "text": "she did it"}
    report = reporter.api("POST", "reports/", body).json()["id"]
    page = f"accounts/report/{report}"
    for staff in (mod, colleague):
        assert "Open reports: 0" in staff.get("").text
        assert "she did it" not in staff.get("accounts/report/").text
        assert staff.get(f"{page}/change/").status_code == 404
        assert staff.decide(page, "dismiss").status_code == 404
        assert staff.get("accounts/user/", reports_made=report).status_code == 400
    assert "Open reports: 1" in owner.get("").text
    assert "Witness" in owner.get(f"{page}/change/").text
    assert owner.told(owner.decide(page, "dismiss")) == ["Closed the report."]
    assert "Closed" in owner.get("admin/logentry/").text
    assert "Closed" not in mod.get("admin/logentry/").text


def test_a_list_is_filtered_only_as_its_page_offers(mod):
    assert mod.get("accounts/user/", email__startswith="a").status_code == 400
    for page, query in [
        ("accounts/user/", {"guest__exact": 1}),
        ("accounts/report/", {"closed_at__isempty": 1, "reason__exact": "name"}),
        ("matches/match/", {"status": "live", "rated__exact": 0}),
    ]:
        response = mod.get(page, **query)
        assert (response.status_code, response.redirect_chain) == (200, [])
