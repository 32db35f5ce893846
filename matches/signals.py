from django.dispatch import Signal

# Each receiver returns names of heroes that no game lists, because they belong to a set of cards.
heroes_wanted = Signal()
