"""Reading and changing a database file from outside."""

import sqlite3
from contextlib import closing


def sql(file, statement):
    with closing(sqlite3.connect(file, autocommit=True)) as database:
        return database.execute(statement).fetchall()


def dump(file):
    with closing(sqlite3.connect(file)) as database:
        return sorted(database.iterdump())


def campaign_in(file):
    return sql(file, "SELECT name FROM campaign_campaign")[0][0]


def rename_campaign(file, name):
    sql(file, f"UPDATE campaign_campaign SET name = '{name}'")
