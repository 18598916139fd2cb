from http import HTTPStatus

from shop.domain.order import NotCancellable, NotFound
from shop.repositories.orders import OrderRepository
from shop.services.cancel_order import cancel_order


def problem(status: HTTPStatus) -> dict[str, object]:
    """A problem document, as in RFC 9457."""
    return {
        "status": status,
        "content_type": "application/problem+json",
        "body": {"status": status, "title": status.phrase},
    }


async def post_cancel(orders: OrderRepository, order_id: str) -> dict[str, object]:
    try:
        await cancel_order(orders, order_id)
    except NotFound:
        return problem(HTTPStatus.NOT_FOUND)
    except NotCancellable:
        return problem(HTTPStatus.CONFLICT)
    return {"status": HTTPStatus.NO_CONTENT}
