"""Steps that the tests of challenges and offers share."""

SLOW = {"turn_days": 2}
DAY = 24 * 3600


def id_of(player):
    return player.sign_in["user"]["id"]


def challenge(sender, recipient, **args):
    return sender.call("challenge", username=recipient.name, **args)["challenge"]


def offer(maker, options=SLOW, **args):
    return maker.call("create_room", options=options, **args)["offer"]


def listed(player, kind="challenges"):
    return [each["id"] for each in player.call("challenges")[kind]]


def waiting(player):
    return player.call("status")["waiting"]["challenges"]


def hears(player, sent, status):
    def is_it(args):
        return (args["challenge"]["id"], args["challenge"]["status"]) == (sent["id"], status)

    return player.event("challenge", is_it)["challenge"]


def block(blocker, blocked):
    assert blocker.api("PUT", f"blocks/{blocked.name}/").status_code == 204
