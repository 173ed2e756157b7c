"""Making an account, signing in, and choosing a password."""

from typing import Any

from django import forms
from django.contrib.auth import forms as auth

from campaign.models import User


def _reword_passwords(form: forms.BaseForm, first: str, second: str) -> None:
    form.fields[first].help_text = "At least 8 characters. A few words together work well."
    form.fields[second].label = f"{form.fields[first].label} again"
    form.fields[second].help_text = ""


class AccountForm(auth.UserCreationForm[User]):
    class Meta:
        model = User
        fields = ("username",)
        field_classes = {"username": auth.UsernameField}
        help_texts = {"username": "One word, to sign in with."}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _reword_passwords(self, "password1", "password2")


class SignInForm(auth.AuthenticationForm):
    error_messages = {
        **auth.AuthenticationForm.error_messages,
        "invalid_login": "That username and password don’t match an active account.",
    }

    def clean_username(self) -> str:
        """Any letter case will do, and all count towards the same lockout."""
        typed: str = self.cleaned_data["username"]
        known = User.objects.filter(username__iexact=typed).first()
        return known.username if known else typed.lower()


class NewPasswordForm(auth.SetPasswordForm[User]):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _reword_passwords(self, "new_password1", "new_password2")


class ChangePasswordForm(NewPasswordForm, auth.PasswordChangeForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["old_password"].widget.attrs.pop("autofocus", None)
