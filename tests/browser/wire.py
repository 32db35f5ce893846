"""A bad network between a page and the real server."""

import json

from tests.browser.chromium import wait_until

# The page gets an imitation of a socket, which hears late that the real one has closed. A frame
# from that moment is lost, as on any network, and must not count as an error of the page's.
DROP_LATE_FRAMES = """{
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (frame) {
    if (this.readyState <= this.OPEN) send.call(this, frame);
  };
}"""


class Wire:
    """Passes a page's socket frames on, unless told otherwise. Make it before the page loads."""

    def __init__(self, page):
        self.page = page
        self.sockets = 0
        self.calls = []
        self.greetings = 0  # answers to `hello` that reached the page
        self.plies_passed = []
        self.events_to_lose = 0
        self.moves_to_refuse = 0
        self.busy_for = set()  # the calls that an overloaded server refuses
        # After this call, its socket brings the page nothing more, and does not close.
        self.deaf_after = None
        self.holds_hello = False  # until `pass_hello`
        self.is_down = False  # it loses every frame, until `come_back`
        self._deaf = set()
        self._ends = ()
        page.add_init_script(DROP_LATE_FRAMES)
        page.route_web_socket("**/ws/v1/", self._connect)

    def sent(self, name):
        return [call["args"] for call in self.calls if call["f"] == name]

    def wait_for(self, name, count):
        wait_until(self.page, lambda: len(self.sent(name)) >= count)

    def wait_for_greetings(self, count):
        wait_until(self.page, lambda: self.greetings >= count)

    def pass_hello(self):
        self.wait_for("hello", 1)
        self._ends[0].send(json.dumps(self.calls[0]))

    def cut(self):
        for end in self._ends:
            end.close()

    def come_back(self):
        """The page has missed whatever happened while the wire was down, and reconnects."""
        self._deaf.add(self.sockets)  # its frames are handled only while Playwright is called
        self.is_down = False
        self.cut()

    def deliver(self, event, **args):
        """Sends the page an event, as a later version of the server might."""
        self._ends[1].send(json.dumps({"e": event, "args": args}))

    def turn_away(self, code):
        """Closes the page's socket as the server would."""
        self._ends[1].close(code=code)

    def _connect(self, page_end):
        self.sockets += 1
        number = self.sockets
        server_end = page_end.connect_to_server()
        self._ends = server_end, page_end

        def from_page(text):
            call = json.loads(text)
            self.calls.append(call)
            if call["f"] == self.deaf_after:
                self.deaf_after = None
                self._deaf.add(number)
            if call["f"] == "game_event" and self.moves_to_refuse:
                self.moves_to_refuse -= 1
                refusal = {"code": "unavailable", "message": "Try again."}
                page_end.send(json.dumps({"seq": call["seq"], "err": 503, "ret": refusal}))
            elif call["f"] in self.busy_for:
                refusal = {"code": "busy", "message": "Busy.", "retry_after_ms": 200}
                page_end.send(json.dumps({"seq": call["seq"], "err": 503, "ret": refusal}))
            elif not (call["f"] == "hello" and self.holds_hello):
                server_end.send(text)

        def from_server(text):
            frame = json.loads(text)
            if frame.get("e") == "game_event" and self.events_to_lose:
                self.events_to_lose -= 1
            elif number not in self._deaf and not self.is_down:
                page_end.send(text)
                self.greetings += {"user", "room"} <= frame.get("ret", {}).keys()
                if frame.get("e") == "game_event":
                    self.plies_passed.append(frame["args"]["ply"])

        page_end.on_message(from_page)
        server_end.on_message(from_server)
