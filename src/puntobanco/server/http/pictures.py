"""How OpenAPI describes a body or an answer that is a JPEG picture."""

JPEG = "image/jpeg"
JPEG_CONTENT = {"content": {JPEG: {"schema": {"type": "string", "format": "binary"}}}}
TAKES_JPEG = {"requestBody": {"required": True, **JPEG_CONTENT}}
