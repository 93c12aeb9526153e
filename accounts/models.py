import hashlib
import secrets
import unicodedata
from datetime import timedelta

from django.conf import settings
from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.utils import timezone

DEVICE_LINK_LIFE = timedelta(minutes=15)


class UserManager(BaseUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(login=login_for(username or ""))

    def create_guest(self, name: str) -> "User":
        """Someone with no login name or password."""
        guest = self.model(name=name)
        guest.set_unusable_password()
        guest.save()
        return guest


class User(AbstractBaseUser):
    """A person. A player has no login name until they want a password."""

    name = models.CharField(max_length=80)
    login = models.TextField(null=True, unique=True)  # noqa: DJ001
    # Took their password while sign-up was closed, which must not make them a referee.
    plays_only = models.BooleanField(default=False)

    objects = UserManager()
    USERNAME_FIELD = "login"

    @property
    def may_referee(self) -> bool:
        """A referee needs a password, as nobody can let them back in."""
        return bool(self.login) and (settings.SIGN_UP_OPEN or not self.plays_only)


class DeviceLink(models.Model):
    """Signs its owner in on another device, once. Only a digest is stored, so a backup holds no live link."""

    user = models.ForeignKey(User, models.CASCADE)
    digest = models.CharField(max_length=64, unique=True)
    destination = models.CharField(max_length=200)
    expires = models.DateTimeField()

    @classmethod
    def issue(cls, user: User, destination: str = "/", life: timedelta = DEVICE_LINK_LIFE) -> str:
        cls.objects.filter(expires__lt=timezone.now()).delete()
        token = secrets.token_urlsafe(16)
        cls.objects.create(user=user, digest=_digest(token), destination=destination, expires=timezone.now() + life)
        return token

    @classmethod
    def live(cls, token: str) -> "DeviceLink | None":
        return cls.objects.select_related("user").filter(digest=_digest(token), expires__gt=timezone.now()).first()

    def spend(self) -> bool:
        """False if another device got there first."""
        deleted, _ = DeviceLink.objects.filter(pk=self.pk).delete()
        return bool(deleted)


def login_for(name: str) -> str:
    """Names sign in regardless of letter case and spacing."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
