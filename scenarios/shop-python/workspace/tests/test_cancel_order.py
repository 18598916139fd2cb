import pytest

from shop.domain.order import NotCancellable, NotFound, Order, Status
from shop.repositories.orders import OrderRepository
from shop.services.cancel_order import cancel_order


@pytest.fixture
def orders() -> OrderRepository:
    return OrderRepository([Order("A1", Status.PAID), Order("A2", Status.PENDING)])


async def test_paid_order_is_refused(orders: OrderRepository) -> None:
    with pytest.raises(NotCancellable):
        await cancel_order(orders, "A1")
    order = await orders.get("A1")
    assert order.status == "paid"
    assert orders.events == []


async def test_pending_order_is_cancelled(orders: OrderRepository) -> None:
    await cancel_order(orders, "A2")
    order = await orders.get("A2")
    assert order.status == "cancelled"
    assert orders.events == ["cancelled A2"]


async def test_unknown_order_is_not_found(orders: OrderRepository) -> None:
    with pytest.raises(NotFound):
        await cancel_order(orders, "A3")
