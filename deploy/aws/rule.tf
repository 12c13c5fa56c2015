data "aws_caller_identity" "this" {}
data "aws_partition" "this" {}
data "aws_region" "this" {}

locals {
  other_regions = setsubtract(var.other_regions, [data.aws_region.this.region])
  forwards      = length(local.other_regions) > 0 ? 1 : 0
  bus_arn = format(
    "arn:%s:events:%s:%s:event-bus/default",
    data.aws_partition.this.partition, data.aws_region.this.region, data.aws_caller_identity.this.account_id,
  )

  writes = jsonencode({
    # Only AWS can put an event whose source starts so.
    source        = [{ prefix = "aws." }]
    "detail-type" = ["AWS API Call via CloudTrail"]
    detail = {
      # Some services leave the flag out.
      readOnly      = [false, { exists = false }]
      errorCode     = [{ exists = false }]
      eventCategory = ["Management", { exists = false }]
      # The most frequent writes that change no configuration, and those that answer with keys.
      eventName = [{ "anything-but" = [
        "AssumeRole", "AssumeRoleWithSAML", "AssumeRoleWithWebIdentity", "GetFederationToken",
        "GetSessionToken", "CreateLogStream", "CreateGrant", "RetireGrant", "UpdateInstanceInformation",
      ] }]
    }
  })
}

resource "aws_cloudwatch_event_rule" "writes" {
  name          = "${var.name}-writes"
  description   = "Successful write calls, for driftbot"
  event_pattern = local.writes
  tags          = var.tags
}

resource "aws_cloudwatch_event_target" "queue" {
  rule       = aws_cloudwatch_event_rule.writes.name
  target_id  = "queue"
  arn        = aws_sqs_queue.events.arn
  depends_on = [aws_sqs_queue_policy.from_rule]

  dead_letter_config {
    arn = aws_sqs_queue.dead.arn
  }
}

# A rule sees only its own region, so the others send their events to this one's bus.
resource "aws_cloudwatch_event_rule" "forward" {
  for_each      = local.other_regions
  region        = each.key
  name          = "${var.name}-forward"
  description   = "Successful write calls, for driftbot in ${data.aws_region.this.region}"
  event_pattern = local.writes
  tags          = var.tags
}

resource "aws_cloudwatch_event_target" "forward" {
  for_each  = local.other_regions
  region    = each.key
  rule      = aws_cloudwatch_event_rule.forward[each.key].name
  target_id = "bus"
  arn       = local.bus_arn
  role_arn  = aws_iam_role.forward[0].arn
}

resource "aws_iam_role" "forward" {
  count = local.forwards
  name  = "${var.name}-forward"
  tags  = var.tags

  assume_role_policy = jsonencode({
    Version = "2012-10-17"
    Statement = [{
      Effect    = "Allow"
      Principal = { Service = "events.amazonaws.com" }
      Action    = "sts:AssumeRole"
      Condition = { StringEquals = { "aws:SourceAccount" = data.aws_caller_identity.this.account_id } }
    }]
  })
}

resource "aws_iam_role_policy" "forward" {
  count = local.forwards
  name  = "forward"
  role  = aws_iam_role.forward[0].name

  policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = "events:PutEvents", Resource = local.bus_arn }]
  })
}
