"""Plug-ins whose reviews go wrong. A job's process imports them from here."""

import time

from games.elemental.game import Elemental


class Raising(Elemental):
    name = "raising"

    def redeal(self, *args):
        raise RuntimeError("The plug-in has a fault.")


class Sleeping(Elemental):
    name = "sleeping"

    def redeal(self, *args):
        time.sleep(600)


class Looping(Elemental):
    name = "looping"

    def redeal(self, *args):
        while True:
            pass
