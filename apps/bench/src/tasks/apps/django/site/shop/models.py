from django.db import models

COUNTRIES = ["Denmark", "Finland", "France", "Germany", "Ireland", "Norway", "Poland", "Portugal", "Spain", "Sweden"]
STATUSES = ["new", "paid", "shipped", "refunded"]


def choices(names):
    return [(name, name.capitalize()) for name in names]


class Customer(models.Model):
    name = models.CharField(max_length=80)
    email = models.EmailField()
    country = models.CharField(max_length=20, choices=choices(COUNTRIES))
    tier = models.CharField(max_length=10, choices=choices(["standard", "silver", "gold"]), default="standard")
    customer_since = models.DateField()
    newsletter = models.BooleanField(default=False)
    notes = models.TextField(blank=True)

    def __str__(self):
        return self.name


class Product(models.Model):
    sku = models.CharField("SKU", max_length=10, unique=True)
    name = models.CharField(max_length=80)
    price = models.DecimalField(max_digits=8, decimal_places=2)
    stock = models.PositiveIntegerField()
    active = models.BooleanField(default=True)

    def __str__(self):
        return self.name


class Order(models.Model):
    number = models.CharField(max_length=10, unique=True)
    customer = models.ForeignKey(Customer, models.PROTECT)
    placed = models.DateField()
    status = models.CharField(max_length=10, choices=choices(STATUSES))
    freight = models.DecimalField(max_digits=8, decimal_places=2)

    def __str__(self):
        return self.number


class OrderLine(models.Model):
    order = models.ForeignKey(Order, models.CASCADE)
    product = models.ForeignKey(Product, models.PROTECT)
    quantity = models.PositiveIntegerField()

    def __str__(self):
        return f"{self.quantity} × {self.product}"
