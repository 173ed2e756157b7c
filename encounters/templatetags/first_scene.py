"""Lets a page ask whether to lead the GM to a first scene."""

from django import template

from encounters.first_scene import is_new

register = template.Library()
register.filter(is_new)
