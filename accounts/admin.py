from django.contrib import admin
from django.contrib.auth import admin as auth_admin
from django.http import HttpRequest

from accounts.models import User


@admin.register(User)
class UserAdmin(auth_admin.UserAdmin[User]):
    list_display = ("username", "email", "guest", "is_active", "is_staff", "date_joined")
    list_filter = ("guest", "is_active", "is_staff")
    search_fields = ("username", "email")
    ordering = ("-id",)
    readonly_fields = ("guest", "date_joined")
    fieldsets = (
        (None, {"fields": ("username", "password", "email", "guest", "bot", "date_joined")}),
        ("Rights", {"fields": ("is_active", "is_staff", "is_superuser", "groups")}),
    )

    def has_delete_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        # Other people's matches name this user. Switch off "active" instead.
        return False
