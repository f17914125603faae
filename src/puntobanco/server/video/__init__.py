"""Live video."""

from fastapi import APIRouter

router = APIRouter()
