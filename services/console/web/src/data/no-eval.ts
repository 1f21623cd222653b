import { z } from 'zod';

// Without `jitless`, zod calls `new Function` for the first schema, which violates the content security
// policy.
z.config({ jitless: true });
