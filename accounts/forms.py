import re
from typing import Any

from django import forms
from django.conf import settings
from django.contrib import auth
from django.contrib.auth.password_validation import validate_password
from django.db import IntegrityError, transaction
from django.http import HttpRequest

from accounts import throttle
from accounts.models import DeviceLink, User, login_for

TAKEN = "Someone here already signs in with that name. If it is you, use your password. If not, add an initial."
CLOSED = "This site is not taking new referees. Ask its host for an account."

_UNSEEN = re.compile("[\x00-\x1f\x7f\u200b\ufeff\u202a-\u202e\u2066-\u2069]")


class Name(forms.CharField):
    """Without what cannot be seen, or turns the text round, so that nobody can pass for someone else."""

    def clean(self, value: Any) -> str:
        typed = super().clean(value)
        if name := " ".join(_UNSEEN.sub("", " ".join(typed.split())).split()):
            return name
        raise forms.ValidationError("Type a name that can be seen.")


class NameAndPassword(forms.Form):
    name = Name(max_length=80, label="Your name")
    password = forms.CharField(max_length=200, strip=False, label="Password", widget=forms.PasswordInput)

    def __init__(self, request: HttpRequest, **options: Any) -> None:
        super().__init__(request.POST if request.method == "POST" else None, **options)
        self.request = request

    def authenticate(self) -> User | None:
        name, address = self.cleaned_data["name"], throttle.address(self.request)
        throttle.SIGN_INS.spend(address)
        throttle.SIGN_INS_FOR_A_NAME.spend((address, login_for(name)))
        user = auth.authenticate(self.request, username=name, password=self.cleaned_data["password"])
        return user if isinstance(user, User) else None

    def give_to(self, user: User) -> User | None:
        """Make these the user's name and password, or say on the form why not."""
        try:
            validate_password(self.cleaned_data["password"])
            if not user.login:
                user.plays_only = not settings.SIGN_UP_OPEN
            user.name, user.login = self.cleaned_data["name"], login_for(self.cleaned_data["name"])
            user.set_password(self.cleaned_data["password"])
            with transaction.atomic():
                user.save()
                # A new password shuts out other devices, and so must shut out those that have only a link so far.
                DeviceLink.objects.filter(user=user).delete()
        except forms.ValidationError as error:
            self.add_error("password", error)
        except IntegrityError:
            self.add_error("name", TAKEN)
        return None if self.errors else user

    def sign_up(self) -> User | None:
        """Sign in to a new account or, for someone who gave the name and password that they have, to that one."""
        if user := self.is_valid() and self._account():
            auth.login(self.request, user)
            auth.update_session_auth_hash(self.request, user)
        return user or None

    def _account(self) -> User | None:
        # A guest keeps their own account, since switching to another would lose them their seats.
        guest = User.objects.filter(pk=self.request.user.pk or 0, login=None).first()
        if User.objects.filter(login=login_for(self.cleaned_data["name"])).exists():
            if not guest and (user := self.authenticate()):
                return user
            self.add_error("name", TAKEN)
        elif not settings.SIGN_UP_OPEN:
            self.add_error(None, CLOSED)
        else:
            throttle.SIGN_UPS.spend(throttle.address(self.request))
            return self.give_to(guest or User())
        return None
