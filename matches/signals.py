from django.dispatch import Signal

# Each receiver returns names of heroes that no game lists, because they belong to a set of cards.
heroes_wanted = Signal()

# Each receiver is given `matches`, and describes the set of cards of each, by the match's id.
sets_wanted = Signal()
