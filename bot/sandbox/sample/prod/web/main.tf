resource "aws_iam_role" "web" {
  name = "prod-web"

  assume_role_policy = jsonencode({
    Version = "2012-10-17"
    Statement = [{
      Effect    = "Allow"
      Action    = "sts:AssumeRole"
      Principal = { Service = "ec2.amazonaws.com" }
    }]
  })
}

resource "aws_iam_role_policy" "read_uploads" {
  name = "read-uploads"
  role = aws_iam_role.web.id

  policy = jsonencode({
    Version = "2012-10-17"
    Statement = [{
      Effect   = "Allow"
      Action   = "s3:GetObject"
      Resource = "arn:aws:s3:::prod-uploads/*"
    }]
  })
}

resource "aws_launch_template" "web" {
  name          = "prod-web"
  image_id      = "ami-0a1b2c3d4e5f60718"
  instance_type = "t3.small"
}

resource "aws_autoscaling_group" "web" {
  name                      = "prod-web"
  availability_zones        = ["us-east-1a", "us-east-1b"]
  min_size                  = 0
  max_size                  = 3
  wait_for_capacity_timeout = "0"

  launch_template {
    id      = aws_launch_template.web.id
    version = "$Latest"
  }
}

resource "aws_cloudwatch_log_group" "web" {
  name              = "/prod/web"
  retention_in_days = 30
}
