from django.urls import path

from accounts import views

urlpatterns = [
    path("auth/register/", views.Register.as_view()),
    path("auth/guest/", views.Guest.as_view()),
    path("auth/upgrade/", views.Upgrade.as_view()),
    path("auth/login/", views.Login.as_view()),
    path("auth/refresh/", views.Refresh.as_view()),
    path("auth/logout/", views.Logout.as_view()),
]
