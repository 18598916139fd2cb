from dataclasses import dataclass
from enum import StrEnum


class Status(StrEnum):
    PENDING = "pending"
    PAID = "paid"
    CANCELLED = "cancelled"


@dataclass
class Order:
    id: str
    status: Status


class NotFound(Exception):
    pass


class NotCancellable(Exception):
    pass
