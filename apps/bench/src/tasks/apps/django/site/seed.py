"""Fills the shop's database. Takes the administrator's name and password."""

import sys
from datetime import date, timedelta
from decimal import Decimal

import django
from django.core.management import call_command

django.setup()

from django.contrib.auth.models import Group, User
from shop.models import COUNTRIES, STATUSES, Customer, Order, OrderLine, Product

PLACES = ["Alder", "Birch", "Cedar", "Elm", "Hazel", "Larch", "Maple", "Rowan"]
TRADES = ["Bakery", "Boatyard", "Garage", "Hotel", "Nursery"]
MATERIALS = ["Brass", "Copper", "Nylon", "Oak", "Rubber", "Steel"]
GOODS = ["bracket", "clamp", "handle", "hinge", "hook", "pulley", "ring", "shackle", "washer", "wedge"]

call_command("migrate", run_syncdb=True, verbosity=0)
User.objects.create_superuser(sys.argv[1], "office@example.test", sys.argv[2])
Group.objects.bulk_create(Group(name=name) for name in ["Accounting", "Sales", "Warehouse"])
customers = Customer.objects.bulk_create(
    Customer(
        name=f"{place} {trade}",
        email=f"{place}.{trade}@example.test".lower(),
        country=COUNTRIES[i * 3 % len(COUNTRIES)],
        tier=["standard", "silver", "standard", "gold"][i % 4],
        customer_since=date(2019, 1, 7) + timedelta(days=41 * i),
        newsletter=i % 3 == 0,
    )
    for i, (place, trade) in enumerate((place, trade) for place in PLACES for trade in TRADES)
)
products = Product.objects.bulk_create(
    Product(sku=f"P-{100 + i}", name=f"{material} {good}", price=Decimal(250 + i * 137 % 4000) / 100, stock=5 + i * 29 % 180)
    for i, (good, material) in enumerate((good, material) for good in GOODS for material in MATERIALS)
)
orders = Order.objects.bulk_create(
    Order(
        number=f"SO-{2000 + i}",
        customer=customers[i * 7 % len(customers)],
        placed=date(2025, 1, 2) + timedelta(days=i),
        status=STATUSES[(i + i // 40 * (i % 2 + 1) * 2 + i // 120) % len(STATUSES)],
        freight=Decimal(900 + i * i * 53 % 9000) / 100,
    )
    for i in range(280)
)
OrderLine.objects.bulk_create(
    OrderLine(order=order, product=products[(i * 11 + line * 17) % len(products)], quantity=1 + (i + line * 5) % 12)
    for i, order in enumerate(orders)
    for line in range(3 + i % 2)
)
