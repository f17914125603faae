"""The back office."""

from fastapi import APIRouter

router = APIRouter()
