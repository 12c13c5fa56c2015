resource "aws_s3_bucket" "uploads" {
  bucket = "prod-uploads"
}

resource "aws_s3_bucket_public_access_block" "uploads" {
  bucket                  = aws_s3_bucket.uploads.id
  block_public_acls       = true
  block_public_policy     = true
  ignore_public_acls      = true
  restrict_public_buckets = true
}

resource "aws_ssm_parameter" "payments_key" {
  name  = "/prod/payments/key"
  type  = "SecureString"
  value = "sample-value-from-the-code"
}

resource "aws_cloudwatch_log_group" "audit" {
  name              = "/prod/audit"
  retention_in_days = 365
}
