from django.urls import path

from accounts.api import account, auth, conduct, friends, mail, name, programs

urlpatterns = [
    path("auth/register/", auth.Register.as_view()),
    path("auth/guest/", auth.Guest.as_view()),
    path("auth/upgrade/", auth.Upgrade.as_view()),
    path("auth/login/", auth.Login.as_view()),
    path("auth/refresh/", auth.Refresh.as_view()),
    path("auth/logout/", auth.Logout.as_view()),
    path("auth/logout-everywhere/", account.SignOutEverywhere.as_view()),
    path("auth/forgot/", account.AskForReset.as_view()),
    path("auth/reset/", account.Reset.as_view()),
    path("me/name/", name.OwnName.as_view()),
    path("me/avatar/", account.ChangeAvatar.as_view()),
    path("me/password/", account.ChangePassword.as_view()),
    path("me/email/", account.ChangeEmail.as_view()),
    path("me/mail/", mail.MailSettings.as_view()),
    path("me/mail/link/", mail.AskForLink.as_view()),
    path("mail/confirm/", mail.Confirm.as_view()),
    path("mail/unsubscribe/<token>/", mail.Unsubscribe.as_view()),
    path("me/sanctions/<int:sanction_id>/seen/", conduct.SanctionSeen.as_view()),
    path("blocks/", conduct.BlockList.as_view()),
    path("blocks/<username>/", conduct.BlockDetail.as_view()),
    path("users/", friends.UserSearch.as_view()),
    path("friends/<username>/", friends.FriendDetail.as_view()),
    path("site/", conduct.Site.as_view()),
    path("tokens/", programs.TokenList.as_view()),
    path("tokens/<int:token_id>/", programs.TokenDetail.as_view()),
    path("me/bot/", programs.BecomeBot.as_view()),
]
