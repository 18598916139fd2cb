from collections.abc import Iterable
from dataclasses import replace

from shop.domain.order import NotFound, Order


class OrderRepository:
    def __init__(self, orders: Iterable[Order] = ()) -> None:
        self._rows = {order.id: replace(order) for order in orders}
        self.events: list[str] = []

    async def get(self, order_id: str) -> Order:
        """Returns a copy, as a database would."""
        if order_id not in self._rows:
            raise NotFound(order_id)
        return replace(self._rows[order_id])

    async def save(self, order: Order) -> None:
        self._rows[order.id] = replace(order)

    async def audit(self, event: str) -> None:
        self.events.append(event)
