"""Django's settings, safe with nothing configured. docs/self-hosting.md lists the variables."""

from datetime import UTC, datetime, timedelta
from pathlib import Path
from urllib.parse import urlsplit

import django_stubs_ext
from django.http.request import split_domain_port
from django.utils.csp import CSP

from retinue import environment, network

# Lets annotations such as ModelAdmin[Template] and ModelForm[NPC] be evaluated.
django_stubs_ext.monkeypatch()

# A wheel carries templates/, static/ and docs/ inside this package; a checkout has them beside it.
PACKAGE_DIR = Path(__file__).resolve().parent
BASE_DIR = PACKAGE_DIR if (PACKAGE_DIR / "templates").is_dir() else PACKAGE_DIR.parent

# What the operator chooses

DEBUG = environment.switch("RETINUE_DEBUG")
PUBLIC_URL = environment.public_url()
# `retinue/listening.py` changes these two, and ALLOWED_HOSTS, when the owner opens or closes it.
LAN = environment.switch("RETINUE_LAN")
LAN_ADDRESSES = network.lan_addresses() if LAN else []
DATA_DIR = environment.data_folder()
DATA_DIR_IS_NAMED = bool(environment.named_folder())
SECRET_KEY = environment.secret_key(DATA_DIR)
DATABASES = {"default": environment.database(DATA_DIR)}

FIXED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *environment.hosts("RETINUE_HOSTS")]
ALLOWED_HOSTS = [*FIXED_HOSTS]
if LAN:
    ALLOWED_HOSTS += LAN_ADDRESSES + network.lan_names()
if PUBLIC_URL:
    ALLOWED_HOSTS.append(split_domain_port(urlsplit(PUBLIC_URL).netloc)[0])
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
if PUBLIC_URL.startswith("https:"):
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = urlsplit(PUBLIC_URL).netloc
    SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
    # HSTS for subdomains, and preloading, would bind other sites on the operator's domain.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

# The application

RETINUE_APPS = ["retinue", "archives", "encounters", "npcs", "campaign"]
INSTALLED_APPS = [
    *RETINUE_APPS,
    "django.contrib.admin.apps.SimpleAdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django.forms",
    "axes",
    "crispy_forms",
    "django_htmx",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "retinue.middleware.HideSecretReferrers",
    "retinue.middleware.GzipPages",
    "django.middleware.csp.ContentSecurityPolicyMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "campaign.middleware.submit_once",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "campaign.middleware.report_saved_draft",
    "axes.middleware.AxesMiddleware",
]
ROOT_URLCONF = "retinue.urls"
# Read before Django puts the process in UTC.
LOCAL_ZONE = datetime.now(UTC).astimezone().tzinfo
TIME_ZONE = "UTC"
USE_I18N = False

# Pages

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [BASE_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    },
]
DATA_UPLOAD_MAX_NUMBER_FIELDS = 6_000  # The editor of the largest game sends nearly so many.
FORM_RENDERER = "django.forms.renderers.TemplatesSetting"
CRISPY_TEMPLATE_PACK = "retinue"
CRISPY_ALLOWED_TEMPLATE_PACKS = [CRISPY_TEMPLATE_PACK]

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "retinue-static"
STATICFILES_DIRS = [BASE_DIR / "static"]
STORAGES = {
    "staticfiles": {"BACKEND": "servestatic.storage.CompressedManifestStaticFilesStorage"},
}
SERVESTATIC_USE_ZSTD = False

# Who gets in

AUTH_USER_MODEL = "campaign.User"
LOGIN_URL = "campaign:sign_in"
LOGIN_REDIRECT_URL = "/"
LOGOUT_REDIRECT_URL = LOGIN_URL
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_LOCKOUT_TEMPLATE = "campaign/locked_out.html"
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_DISABLE_ACCESS_LOG = True
AXES_ENABLE_ADMIN = False
AXES_VERBOSE = False

# Cookies are shared between ports, so the default names would clash with other apps on localhost.
CSRF_COOKIE_NAME = "retinue_csrf"
SESSION_COOKIE_NAME = "retinue_session"
SESSION_COOKIE_AGE = 90 * 24 * 60 * 60

SECURE_CSP = {
    "default-src": [CSP.SELF],
    "base-uri": [CSP.NONE],
    "form-action": [CSP.SELF],
    "frame-ancestors": [CSP.NONE],
    "object-src": [CSP.NONE],
}

# Logs hold what an operator must act on, and never a secret link.

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "redacting": {
            "class": "retinue.secret_links.RedactingFormatter",
            "format": "%(asctime)s %(levelname)s %(message)s",
        },
    },
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "redacting"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        "django.request": {"level": "ERROR"},
        "django.security.DisallowedHost": {"level": "CRITICAL"},
    },
}
