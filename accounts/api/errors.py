from rest_framework.exceptions import APIException


class Refused(APIException):
    """An error of the REST API that is no field's fault."""

    def __init__(self, status: int, code: str, message: str) -> None:
        self.status_code = status
        super().__init__(message, code)
