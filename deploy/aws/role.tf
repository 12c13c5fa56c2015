resource "aws_iam_role" "bot" {
  name = var.name
  tags = var.tags

  assume_role_policy = jsonencode({
    Version = "2012-10-17"
    Statement = [{
      Effect    = "Allow"
      Principal = { AWS = var.trusted_principal_arns }
      Action    = "sts:AssumeRole"
    }]
  })
}

resource "aws_iam_role_policy" "events" {
  name = "events"
  role = aws_iam_role.bot.name

  policy = jsonencode({
    Version = "2012-10-17"
    Statement = [
      {
        Effect   = "Allow"
        Action   = ["sqs:DeleteMessage", "sqs:ReceiveMessage"]
        Resource = aws_sqs_queue.events.arn
      },
      # This action cannot be limited to a resource.
      { Effect = "Allow", Action = ["cloudtrail:LookupEvents"], Resource = "*" },
    ]
  })
}

resource "aws_iam_role_policy" "inventory" {
  count = var.inventory ? 1 : 0
  name  = "inventory"
  role  = aws_iam_role.bot.name

  policy = jsonencode({
    Version = "2012-10-17"
    Statement = [{
      Effect   = "Allow"
      Action   = jsondecode(file("${path.module}/inventory-actions.json"))
      Resource = "*"
    }]
  })
}

# By count, because an ARN may be known only after an apply.
resource "aws_iam_role_policy_attachment" "further" {
  count      = length(var.policy_arns)
  role       = aws_iam_role.bot.name
  policy_arn = var.policy_arns[count.index]
}
