"""Django forms made from pydantic models, as ModelForm makes them from Django's."""

from campaign.schema_forms.fields import TextField
from campaign.schema_forms.form import SchemaForm, form_for
from campaign.schema_forms.rows import RowsField

__all__ = ["RowsField", "SchemaForm", "TextField", "form_for"]
