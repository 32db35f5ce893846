from django.dispatch import Signal

# Each receiver returns names of heroes that no game lists, because they belong to a set of cards.
heroes_wanted = Signal()

# Each receiver is given the `ids` of sets of cards, and returns each one's name and state, by id.
sets_wanted = Signal()
