from django.views.decorators.http import require_http_methods

# For a page whose form is sent back to its own address.
require_form_page = require_http_methods(["GET", "HEAD", "POST"])
