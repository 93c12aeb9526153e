from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from campaigns.models import Campaign


@require_safe
def health(request: HttpRequest) -> HttpResponse:
    """If the database does not answer, this is a 503 like any other page."""
    Campaign.objects.exists()
    return HttpResponse("ok", content_type="text/plain")
