import secrets
from typing import Annotated, Any, ClassVar, TypedDict

from django.contrib.auth import models as auth
from django.core.exceptions import ValidationError
from django.db import models, transaction
from django.db.models import Q, Subquery, Value
from django.db.models.functions import Lower
from django.db.models.lookups import Exact
from django.utils import timezone
from django.utils.translation import gettext, gettext_lazy

from accounts import lookalikes, names
from accounts.signals import announce_change

NAME_TAKEN = gettext_lazy("That name is taken.")
LOOKS_TAKEN = gettext_lazy("That looks too much like another player’s name.")
MOST_PER_EMAIL = 5
# Each is a drawing in the pages' static files.
AVATARS = ("fox", "owl", "wolf", "cat", "frog", "bear", "crab", "moth", "drake", "golem")


class UserBody(TypedDict):
    id: int
    username: str
    guest: bool
    bot: bool
    avatar: Annotated[str, AVATARS]


class UserManager(auth.UserManager["User"]):
    def named(self, name: str) -> models.QuerySet["User"]:
        """By their name, or by one that they gave up themselves."""
        key = names.key(name)
        earlier = EarlierName.objects.filter(key=key, taken_away=False).values("user")
        return self.filter(Q(name_key=key) | Q(pk=Subquery(earlier))).exclude(former_name_key=key)

    def holding(self, name: str) -> models.QuerySet["User"]:
        """By any name that is or was theirs, even if a moderator took it away."""
        key = names.key(name)
        earlier = EarlierName.objects.filter(key=key).values("user")
        return self.filter(Q(name_key=key) | Q(former_name_key=key) | Q(pk=Subquery(earlier)))

    def known_as(self, typed: str) -> list["User"]:
        """The active accounts with that name or e-mail address. A family may share an address."""
        address = Exact(Lower("email"), Lower(Value(names.plain(typed))))
        found = self.filter(address) if "@" in typed else self.holding(typed)  # no name has an @
        return list(found.filter(is_active=True, guest=False).order_by("pk")[:MOST_PER_EMAIL])

    def check_free(self, name: str, owner: int | None = None) -> None:
        others = self.exclude(pk=owner) if owner else self.all()
        if (others & self.holding(name)).exists():
            raise ValidationError(NAME_TAKEN)
        alike = Q(skeleton__in=lookalikes.skeletons(name))
        if others.filter(alike).exists() or EarlierName.objects.filter(alike, ~Q(user=owner)):
            raise ValidationError(LOOKS_TAKEN)

    def check_allowed(self, name: str, owner: int | None = None) -> None:
        """Every rule for a name that a player chooses."""
        names.validate(name)
        self.check_free(name, owner)
        staff = self.filter(~Q(pk=owner), is_staff=True).values_list("username", flat=True)
        if lookalikes.is_reserved(name, list(staff)):
            raise ValidationError(gettext("That looks like a name of staff, bots or guests."))

    def get_by_natural_key(self, username: str | None) -> "User":
        return self.holding(username or "").get()


class User(auth.AbstractBaseUser, auth.PermissionsMixin):
    class Challengers(models.TextChoices):
        ANYBODY = "anybody"
        FRIENDS = "friends"
        NOBODY = "nobody"

    username = models.CharField(
        max_length=names.MAX_LENGTH,
        unique=True,
        validators=[names.validate],
        error_messages={"unique": NAME_TAKEN},
    )
    name_key = models.TextField(unique=True, editable=False)
    unaccented_key = models.TextField(db_default="", editable=False)
    # Not unique, since names that were stored before it may look alike.
    skeleton = models.TextField(db_index=True, editable=False)
    # The name that a moderator took away, until the player chooses another. It still signs in,
    # and nobody else can have it.
    former_name = models.TextField(blank=True, editable=False)
    former_name_key = models.TextField(null=True, blank=True, unique=True, editable=False)
    email = models.EmailField(blank=True)
    guest = models.BooleanField(default=False, editable=False)
    bot = models.BooleanField(default=False, help_text="Played by a program, and labelled so.")
    avatar = models.CharField(max_length=10, blank=True, editable=False)
    challenges_from = models.CharField(
        max_length=7, choices=Challengers, default="anybody", db_default="anybody", editable=False
    )
    has_history = models.BooleanField(default=False, editable=False)  # kept up for guests only
    last_address = models.CharField(max_length=45, blank=True, editable=False)
    last_browser = models.CharField(max_length=32, blank=True, editable=False)
    deleted = models.BooleanField(default=False, editable=False)
    is_active = models.BooleanField("active", default=True)
    is_staff = models.BooleanField("may use the admin", default=False)
    date_joined = models.DateTimeField(default=timezone.now, editable=False)

    objects: ClassVar[UserManager] = UserManager()

    USERNAME_FIELD = "username"
    EMAIL_FIELD = "email"

    class Meta:
        indexes = [
            models.Index(fields=["id"], condition=Q(is_active=False), name="switched_off"),
            models.Index(fields=["id"], condition=Q(is_staff=True), name="staff"),
            models.Index(Lower("email"), name="addresses"),
            models.Index(
                fields=["date_joined"],
                condition=Q(guest=True, has_history=False),
                name="new_guests",
            ),
        ]

    def save(self, **options: Any) -> None:
        self.name_key, self.skeleton = names.key(self.username), lookalikes.skeleton(self.username)
        self.unaccented_key = names.unaccented(self.username)
        if self._state.adding:
            super().save(**options)
            return
        with transaction.atomic():
            # Django holds the new password here from set_password() until the save.
            if self._password is not None:  # type: ignore[attr-defined]
                self.sign_ins.all().delete()
            super().save(**options)
            announce_change(self.pk)

    @classmethod
    def normalize_username(cls, username: Any) -> Any:
        return names.tidy(username)

    def clean(self) -> None:
        self.username = names.tidy(self.username)
        if not User.objects.filter(pk=self.pk, username=self.username).exists():
            try:
                User.objects.check_free(self.username, self.pk)
            except ValidationError as error:
                raise ValidationError({"username": error}) from None

    def keep_name(self, name: str, *, taken_away: bool = False) -> None:
        kept = {"name": name, "skeleton": lookalikes.skeleton(name), "taken_away": taken_away}
        self.earlier_names.update_or_create(
            key=names.key(name), defaults=kept | {"changed_at": timezone.now()}
        )

    def describe(self) -> UserBody:
        return {
            "id": self.pk,
            "username": self.username,
            "guest": self.guest,
            "bot": self.bot,
            "avatar": self.avatar or AVATARS[self.pk % len(AVATARS)],
        }


class EarlierName(models.Model):
    """It stays its user's until the account is deleted, so that nobody can pose as them."""

    user = models.ForeignKey(User, models.CASCADE, related_name="earlier_names")
    name = models.TextField()
    key = models.TextField(unique=True)
    skeleton = models.TextField(db_index=True)
    taken_away = models.BooleanField(default=False, help_text="By a moderator.")
    changed_at = models.DateTimeField()

    class Meta:
        ordering = ("-changed_at",)

    def __str__(self) -> str:
        return self.name


def random_id() -> int:
    return secrets.randbelow(2**53 - 1) + 1  # JavaScript's numbers hold no more


class SignIn(models.Model):
    """One browser's or program's sign-in. Its tokens and sockets work while this row exists."""

    # Restoring a backup rewinds counters, and a later token must not then fit a stranger's row.
    id = models.BigIntegerField(primary_key=True, default=random_id)
    user = models.ForeignKey(User, models.CASCADE, related_name="sign_ins")
    # An API token is a sign-in that has a name and a hash, and does not expire.
    name = models.CharField(max_length=40, blank=True)
    token_hash = models.CharField(max_length=64, null=True, blank=True, unique=True)
    created_at = models.DateTimeField(default=timezone.now)
    last_used_at = models.DateTimeField(
        default=timezone.now, null=True, db_index=True, help_text="Null for an unused API token."
    )

    def __str__(self) -> str:
        return f"Sign-in {self.pk}"
