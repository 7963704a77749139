from django.contrib import admin

from .models import Customer, Order, OrderLine, Product

admin.site.site_header = "Harbor Wholesale"


class PagedAdmin(admin.ModelAdmin):
    list_per_page = 25
    list_max_show_all = 25


@admin.register(Customer)
class CustomerAdmin(PagedAdmin):
    list_display = ["name", "email", "country", "tier", "newsletter"]
    list_filter = ["tier", "country"]
    search_fields = ["name", "email"]
    radio_fields = {"tier": admin.HORIZONTAL}
    ordering = ["name"]


@admin.register(Product)
class ProductAdmin(PagedAdmin):
    list_display = ["sku", "name", "price", "stock", "active"]
    list_editable = ["price", "stock", "active"]
    search_fields = ["sku", "name"]
    ordering = ["sku"]


class OrderLineInline(admin.TabularInline):
    model = OrderLine
    autocomplete_fields = ["product"]
    extra = 0


@admin.register(Order)
class OrderAdmin(PagedAdmin):
    list_display = ["number", "customer", "placed", "status", "freight"]
    list_filter = ["status"]
    search_fields = ["number", "customer__name"]
    autocomplete_fields = ["customer"]
    inlines = [OrderLineInline]
    actions = ["mark_shipped"]
    ordering = ["-number"]

    @admin.action(description="Mark selected orders as shipped")
    def mark_shipped(self, request, orders):
        self.message_user(request, f"{orders.update(status='shipped')} orders were marked as shipped.")
