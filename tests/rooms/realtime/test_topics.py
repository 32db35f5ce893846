import json

from rooms.realtime.topics import Topic


def test_each_role_gets_its_own_frame_and_a_crowd_gets_its_last():
    sent = []

    class Follower:
        def __init__(self, visitor_id):
            self.visitor_id = visitor_id

        def send(self, event):
            sent.append((self.visitor_id, json.loads(event)["args"]["for"]))

    seats = {20: "first", 70: "second"}
    Topic(map(Follower, range(100))).publish_by_role(
        "news", lambda visitor: seats.get(visitor, "crowd"), lambda role: {"for": role}
    )
    assert dict(sent[:2]) == seats
    assert sorted(sent[2:]) == [(pk, "crowd") for pk in range(100) if pk not in seats]
