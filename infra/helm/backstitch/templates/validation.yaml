{{- /* Checks the rules that span several values, which values.schema.json cannot state with a clear message. Renders nothing. */}}
{{- $errors := list }}
{{- if not .Values.image.repository }}
{{- $errors = append $errors "image.repository is required: build the production image, and push it to your registry" }}
{{- end }}

{{- /* This reads the values before they are merged, where a reference to a Secret would hide the plain text. */}}
{{- range $settings := concat (list .Values.defaults .Values.console) (values .Values.services) }}
  {{- range $variable, $_ := $settings.env }}
    {{- if regexMatch "^(ADMIN_TOKEN|DATABASE_URL|SMTP_URL|.*_(PASSWORD|SECRET|SECRET_KEY|API_KEY))$" $variable }}
      {{- $errors = append $errors (printf "%s is a secret: move it from env to secretEnv, as a reference to a Secret" $variable) }}
    {{- end }}
  {{- end }}
{{- end }}

{{- /* The variables of each workload that are not blank. One from a Secret has the text "secret". */}}
{{- $variablesByName := dict }}
{{- range $name, $workload := include "backstitch.workloads" . | fromYaml }}
  {{- $path := ternary "console" (printf "services.%s" $name) (eq $name "console") }}
  {{- $variables := dict }}
  {{- range $variable, $value := $workload.env }}
    {{- with include "backstitch.formatVariable" $value | trim }}{{ $_ := set $variables $variable . }}{{ end }}
  {{- end }}
  {{- range $variable, $_ := $workload.secretEnv }}{{ $_ := set $variables $variable "secret" }}{{ end }}
  {{- $_ := set $variablesByName $name $variables }}

  {{- range $variable, $valueName := dict "PORT" "port" "OPERATOR_PORT" "operatorPort" "DATA_DIR" "console.persistence" }}
    {{- if hasKey $variables $variable }}
      {{- $errors = append $errors (printf "%s is set by the chart: use the value %s" $variable $valueName) }}
    {{- end }}
  {{- end }}
  {{- if hasKey $workload.secretEnv "ALLOWED_HOSTS" }}
    {{- $errors = append $errors "ALLOWED_HOSTS must be in env, because the chart adds to it" }}
  {{- end }}
  {{- if and $variables.FAULTS (not (has (lower $variables.FAULTS) (list "off" "false" "0"))) }}
    {{- $errors = append $errors "FAULTS must be off: the production image has no fault injection" }}
  {{- end }}
  {{- if not $variables.KAFKA_BROKERS }}
    {{- $errors = append $errors "defaults.env.KAFKA_BROKERS is required" }}
  {{- end }}
  {{- if not $variables.ADMIN_TOKEN }}
    {{- $errors = append $errors "defaults.secretEnv.ADMIN_TOKEN is required" }}
  {{- end }}
  {{- if and (ne $name "console") (not $variables.DATABASE_URL) }}
    {{- $errors = append $errors (printf "%s.secretEnv.DATABASE_URL is required" $path) }}
  {{- end }}
  {{- if and (has $name (list "order" "payment")) (not (and $variables.AUTH_ISSUER $variables.AUTH_AUDIENCE)) (ne (lower ($variables.AUTH | default "")) "off") }}
    {{- $errors = append $errors "defaults.env needs AUTH_ISSUER and AUTH_AUDIENCE, or AUTH=off to let anyone read and cancel any order" }}
  {{- end }}
  {{- if and (eq (lower ($variables.AUTH | default "")) "off") $variables.AUTH_ISSUER }}
    {{- $errors = append $errors "AUTH=off cannot be combined with AUTH_ISSUER" }}
  {{- end }}
  {{- if gt (int $workload.autoscaling.minReplicas) (int $workload.autoscaling.maxReplicas) }}
    {{- $errors = append $errors (printf "autoscaling.minReplicas of %s must not exceed maxReplicas" $path) }}
  {{- end }}
  {{- if eq (int $workload.port) (int $workload.operatorPort) }}
    {{- $errors = append $errors (printf "%s.operatorPort must differ from port" $path) }}
  {{- end }}
  {{- if gt (len $workload.fullName) 54 }}
    {{- $errors = append $errors (printf "the release name is too long: %s-replicas must have at most 63 characters" $workload.fullName) }}
  {{- end }}
  {{- range $variable, $value := $variables }}
    {{- if and (hasSuffix "_FILE" $variable) (hasPrefix "/etc/backstitch/" $value) (not (hasKey $workload.secretFiles (index (splitList "/" $value) 3))) }}
      {{- $errors = append $errors (printf "%s of %s is %s, but secretFiles mounts no Secret there" $variable $path $value) }}
    {{- end }}
  {{- end }}
{{- end }}

{{- $order := $variablesByName.order }}
{{- $payment := $variablesByName.payment }}
{{- $usesStripe := eq (lower ($payment.GATEWAY | default "")) "stripe" }}
{{- if not (or $order.MAILER_URL (and $order.SMTP_URL $order.MAIL_FROM)) }}
  {{- $errors = append $errors "services.order needs secretEnv.SMTP_URL and env.MAIL_FROM, or env.MAILER_URL" }}
{{- end }}
{{- if not $variablesByName.product.RECOMMENDER_URL }}
  {{- $errors = append $errors "services.product.env.RECOMMENDER_URL is required" }}
{{- end }}
{{- if not (ternary (and $payment.STRIPE_SECRET_KEY $payment.STRIPE_WEBHOOK_SECRET) $payment.GATEWAY_URL $usesStripe) }}
  {{- $errors = append $errors "services.payment needs env.GATEWAY=stripe with secretEnv.STRIPE_SECRET_KEY and secretEnv.STRIPE_WEBHOOK_SECRET, or env.GATEWAY_URL" }}
{{- end }}
{{- with $variablesByName.console }}
  {{- if not (or .PROVIDERS_OPERATOR_URLS (and $usesStripe $order.SMTP_URL)) }}
    {{- $errors = append $errors "console.env.PROVIDERS_OPERATOR_URLS is required without Stripe or without SMTP_URL, because the audit then reads the providers' ledger" }}
  {{- end }}
{{- end }}
{{- $prefixes := list }}
{{- range $variablesByName }}{{ $prefixes = append $prefixes (.KAFKA_PREFIX | default "") }}{{ end }}
{{- if gt (len (uniq $prefixes)) 1 }}
  {{- $errors = append $errors "KAFKA_PREFIX must be the same for all workloads: set it in defaults.env" }}
{{- end }}

{{- with $errors }}
{{- fail (printf "The values are invalid:\n- %s" (uniq . | join "\n- ")) }}
{{- end }}
