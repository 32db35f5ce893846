def ask(sender, receiver, method="PUT"):
    """The refusal's code, or "ok"."""
    answer = sender.api(method, f"friends/{receiver.name}/")
    return "ok" if answer.status_code == 204 else answer.json()["code"]


def befriend(one, other):
    assert ask(one, other) == ask(other, one) == "ok"


def listed(player):
    return {row["username"]: row for row in player.api("GET", "friends/").json()["results"]}
