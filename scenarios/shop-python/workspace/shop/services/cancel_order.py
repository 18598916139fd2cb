from shop.domain.order import NotCancellable, Status
from shop.repositories.orders import OrderRepository


async def cancel_order(orders: OrderRepository, order_id: str) -> None:
    raise NotImplementedError
