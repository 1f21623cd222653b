"""Serves localstripe on the loopback port in argv[1]. Its own launcher would listen on every interface.

Its state machine is unchanged. This file corrects only three differences from Stripe's wire format.
"""

import sys

from aiohttp import web
from localstripe.errors import UserError
from localstripe.resources import PaymentIntent, Store
from localstripe.server import app


@web.middleware
async def add_error_codes(request, handler):
    """Adds the fields by which Stripe marks a declined card, and a request that the intent's status forbids."""
    try:
        return await handler(request)
    except UserError as error:
        details = error.body["error"]
        if error.code == 402:
            details["type"] = "card_error"
        elif details.get("message") == "Bad request" and request.path.endswith(("/confirm", "/cancel")):
            details["code"] = "payment_intent_unexpected_state"
        raise


initialize_intent = PaymentIntent.__init__


def initialize_intent_leniently(intent, automatic_payment_methods=None, **parameters):
    """Ignores automatic_payment_methods, which Stripe accepts and localstripe does not know."""
    initialize_intent(intent, **parameters)


PaymentIntent.__init__ = initialize_intent_leniently
app.middlewares.append(add_error_codes)
# localstripe would write its state to one fixed file in /tmp after every change.
Store.dump_to_disk = lambda store: None

web.run_app(app, host="127.0.0.1", port=int(sys.argv[1]))
